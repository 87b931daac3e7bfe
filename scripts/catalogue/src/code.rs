//! The catalogue as the app holds it: a table of lines, and Rust items that stand for their keys.

use std::collections::BTreeSet;

use crate::{Catalogue, Message, PAGE};

impl Catalogue {
    /// A line a message. One with several wordings lists each after its suffix, parted by tabs. A hole is the control
    /// character with its number.
    pub fn table(&self) -> String {
        self.for_app().map(|(_, message)| line(message, &message.holes())).collect::<Vec<_>>().join("\n")
    }

    /// A module for each group, a constant for each plain message, and a struct for each with holes. So the compiler
    /// refuses an unknown key or hole, and warns of a key that nothing uses.
    pub fn keys(&self) -> String {
        let (mut code, mut open) = (String::new(), Vec::<&str>::new());
        for (number, (key, message)) in self.for_app().enumerate() {
            let mut groups: Vec<_> = key.split('.').collect();
            let name = groups.pop().unwrap_or_default();
            let shared = open.iter().zip(&groups).take_while(|(one, two)| one == two).count();
            code += &"}\n".repeat(open.len() - shared);
            code.extend(groups[shared..].iter().map(|group| format!("pub(crate) mod {group} {{\nuse super::*;\n")));
            code += &item(name, number, message);
            open = groups;
        }
        code + &"}\n".repeat(open.len())
    }

    pub(crate) fn for_app(&self) -> impl Iterator<Item = (&String, &Message)> {
        self.0.iter().filter(|(key, _)| !key.starts_with(PAGE))
    }
}

pub(crate) fn line(message: &Message, holes: &BTreeSet<&str>) -> String {
    let numbered = |text: &String| {
        let fill =
            |text: String, (hole, mark): (&str, char)| text.replace(&format!("{{{{{hole}}}}}"), &mark.to_string());
        holes.iter().copied().zip('\u{1}'..='\u{8}').fold(text.clone(), fill)
    };
    match message.0.get("") {
        Some(only) if message.0.len() == 1 => numbered(only),
        _ => message
            .0
            .iter()
            .map(|(suffix, text)| format!("{suffix}\t{}", numbered(text)))
            .collect::<Vec<_>>()
            .join("\t"),
    }
}

fn item(name: &str, number: usize, message: &Message) -> String {
    let holes = message.holes();
    if holes.is_empty() {
        return format!("pub(crate) const {name}: Text = Text({number});\n");
    }
    let field = |hole: &&str| match *hole {
        "count" => "pub count: &'a usize,".to_owned(),
        "who" => "pub who: &'a Who,".to_owned(),
        _ => format!("pub {hole}: &'a dyn Display,"),
    };
    let fields: String = holes.iter().map(field).collect();
    let value =
        |hole: &&str| if *hole == "count" { "&Count(*self.count),".to_owned() } else { format!("self.{hole},") };
    let values: String = holes.iter().map(value).collect();
    let mut text = format!("Text({number}).wording()");
    if message.has_you() || message.is_counted() {
        let you = if message.has_you() { "self.who.is_you" } else { "false" };
        let count = if message.is_counted() { "Some(*self.count)" } else { "None" };
        text = format!("Text({number}).wording_for({you}, {count})");
    }
    format!(
        "pub(crate) struct {name}<'a> {{ {fields} }}\n\
         impl {name}<'_> {{ pub(crate) fn say(self) -> String {{ fill({text}, &[{values}]) }} }}\n"
    )
}
