// A Mahjong board's faces as a bitmap. To paint one tile from the vector sheet, a browser goes through all 42 drawings, and
// in WebKit a move may paint most of the board. So the sheet is drawn once at the size on show, and the tiles copy from that.

/** Of a face's square, in the screen's pixels. Past this, a bitmap would take over 20 MB and few tiles are in sight. */
const LARGEST = 360;
/** A pinch or a window's drag changes the size many times. */
const SETTLE_MS = 100;

/** `undefined` if the browser scrambles what is read from a canvas, as some do for privacy. */
async function bitmap(src: string, square: number): Promise<string | undefined> {
  const sheet = Object.assign(new Image(), { src });
  await sheet.decode();
  // The sheet gives its own size in squares.
  const size = { width: sheet.width * square, height: sheet.height * square };
  const canvas = new OffscreenCanvas(size.width, size.height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.drawImage(sheet, 0, 0, size.width, size.height);
  const isCornerBlank = context?.getImageData(0, 0, 1, 1).data.every((channel) => channel === 0);
  if (!isCornerBlank) return;
  const drawn = Object.assign(new Image(), { src: URL.createObjectURL(await canvas.convertToBlob()) });
  await drawn.decode();
  return drawn.src;
}

/** Goes on for as long as the frame is in the page. Whenever there is no fitting bitmap, the tiles show the vector sheet. */
export function keepFacesDrawn(frame: HTMLElement): void {
  const board = frame.children[0];
  let shown: { src: string; square: number; address?: string } | undefined;

  function show(address: string | undefined): void {
    frame.style.setProperty("--faces", address ? `url(${address})` : null);
    frame.toggleAttribute("data-drawn", !!address);
  }

  async function update(): Promise<void> {
    // The first mould holds only shadows, and keeps the vector sheet.
    const { backgroundImage, fontSize } = getComputedStyle(board.querySelector(".mould") ?? board);
    const src = backgroundImage.slice('url("'.length, -'")'.length);
    // With two pixels to each of a coarse screen's, a tile that lies between pixels stays sharp.
    const density = Math.max(2, devicePixelRatio * (visualViewport?.scale ?? 1));
    const square = Math.ceil(Number.parseFloat(fontSize) * density);
    if (src === shown?.src && square === shown.square) return;
    show(undefined);
    URL.revokeObjectURL(shown?.address ?? "");
    const wanted: typeof shown = { src, square };
    shown = wanted;
    if (!frame.isConnected) return stop();
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    if (shown !== wanted || square > LARGEST) return;
    wanted.address = await bitmap(src, square).catch(() => undefined);
    if (shown === wanted) show(wanted.address);
    else URL.revokeObjectURL(wanted.address ?? "");
  }

  const [sizes, looks] = [new ResizeObserver(update), new MutationObserver(update)];
  sizes.observe(board);
  looks.observe(board, { attributeFilter: ["class"] });
  looks.observe(document.documentElement, { attributeFilter: ["data-large-print"] });
  visualViewport?.addEventListener("resize", update);
  function stop(): void {
    sizes.disconnect();
    looks.disconnect();
    visualViewport?.removeEventListener("resize", update);
  }
}
