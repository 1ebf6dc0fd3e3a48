//! The table's buttons.

use frontend::ui::icon;
use yew::{html::Scope, prelude::*};

use super::{Action, Table};

/// A handler that sends one action, whatever the event.
pub fn send<E>(scope: &Scope<Table>, action: Action) -> Callback<E> {
    scope.callback(move |_| action.clone())
}

pub struct Tool {
    pub icon: &'static str,
    pub label: &'static str,
    pub action: Action,
    pub class: &'static str,
    pub enabled: bool,
    pub pressed: Option<bool>,
}

impl Tool {
    pub fn new(icon: &'static str, label: &'static str, action: Action) -> Self {
        Self { icon, label, action, class: "tool", enabled: true, pressed: None }
    }

    pub fn html(self, scope: &Scope<Table>) -> Html {
        html! { <ToolButton tool={self} scope={scope.clone()} /> }
    }
}

#[derive(Properties)]
struct Props {
    tool: Tool,
    scope: Scope<Table>,
}

// A label always has the same icon and action, so a move redraws only the tools whose state it changed.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        let state = |tool: &Tool| (tool.label, tool.class, tool.enabled, tool.pressed);
        state(&self.tool) == state(&other.tool)
    }
}

// `aria-disabled`, because a disabled button would drop the keyboard's focus.
#[component]
fn ToolButton(Props { tool, scope }: &Props) -> Html {
    html! {
        <button type="button" class={tool.class} title={tool.label} onclick={send(scope, tool.action.clone())}
            aria-disabled={(!tool.enabled).then_some("true")}
            aria-pressed={tool.pressed.map(|pressed| if pressed { "true" } else { "false" })}>
            {icon(tool.icon)}<span>{tool.label}</span>
        </button>
    }
}
