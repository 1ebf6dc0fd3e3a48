//! Any text is either refused as a move list, or means the same game as its canonical spelling.
#![no_main]

use std::fmt::Debug;

use shared::{
    Game, Seed,
    mahjong::{Mahjong, layouts},
    merge::Merge,
};

fn check<G: Game<Move: Debug>>(new: G, opening: &[u8], text: &str) {
    let parsed = G::parse(text);
    if let Ok(moves) = &parsed {
        assert_eq!(G::parse(&G::write(moves)), parsed);
    }

    // Text alone seldom gets past the first move, so it follows an opening of legal ones.
    let mut game = new.clone();
    for &choice in opening {
        let mut moves = game.legal_moves();
        moves.extend(game.can_undo().then_some(G::UNDO));
        let Some(&mv) = moves.get(usize::from(choice) % moves.len().max(1)) else { break };
        game.play(mv).expect("a legal move is playable");
    }

    match game.replay(text) {
        Ok(played) => {
            assert!(parsed.is_ok());
            let again = new.replay(&played.notation()).expect("a game's own notation replays");
            assert_eq!((again.tally(), again.legal_moves()), (played.tally(), played.legal_moves()));
        }
        Err(error) => {
            assert!((1..=text.len()).contains(&error.number));
            assert!(error.to_string().len() < 250, "a message does not echo a long input");
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: (bool, [u8; 16], &[u8], &str)| {
    let (merge, seed, opening, text) = input;
    let (seed, opening) = (Seed::from_bytes(seed), &opening[..opening.len().min(200)]);
    if merge {
        check(Merge::new(seed), opening, text);
    } else {
        check(Mahjong::new(layouts::turtle(), seed), opening, text);
    }
});
