//! Reads the names that each module declares and mentions. It works on tokens rather than syntax,
//! so that it sees into macros. Test code is left out.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub(crate) type Segments = Vec<String>;

/// One file, with any modules written inside it.
#[derive(Default)]
pub(crate) struct Module {
    pub(crate) children: BTreeSet<String>,
    pub(crate) types: BTreeSet<String>,
    /// What each `use` brings in, by the name that it gets.
    pub(crate) aliases: BTreeMap<String, Segments>,
    /// Every path, in a `use` or elsewhere. That of a glob ends in `*`.
    pub(crate) paths: Vec<Segments>,
}

/// The modules by path, such as `maze/read`; the root's is empty. `read` takes a file's path.
pub(crate) fn read_crate(read: &dyn Fn(&str) -> Option<String>) -> BTreeMap<String, Module> {
    let mut modules = BTreeMap::new();
    let mut pending = vec![String::new()];
    while let Some(path) = pending.pop() {
        let text = match path.as_str() {
            "" => read("lib.rs"),
            _ => read(&format!("{path}.rs")).or_else(|| read(&format!("{path}/mod.rs"))),
        };
        let text = text.unwrap_or_else(|| panic!("the module {path} has no file"));
        let mut module = Module::default();
        module.scan(text.parse().expect("valid tokens"), 0);
        pending.extend(module.children.iter().map(|it| child(&path, it)));
        modules.insert(path, module);
    }
    modules
}

pub(crate) fn child(parent: &str, name: &str) -> String {
    format!("{parent}/{name}").trim_matches('/').to_owned()
}

impl Module {
    /// `depth` is the number of `mod name { }` around `stream`.
    fn scan(&mut self, stream: TokenStream, depth: usize) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let mut rest = &tokens[..];
        while let [first, after @ ..] = rest {
            rest = match (word(first).as_str(), after) {
                ("#", [attribute, ..]) if is_for_tests(attribute) => after_item(after),
                ("pub", [TokenTree::Group(_), after @ ..]) => after,
                ("mod", [_, TokenTree::Group(body), after @ ..]) => {
                    self.scan(body.stream(), depth + 1);
                    after
                }
                ("mod", [TokenTree::Ident(name), after @ ..]) => {
                    self.children.insert(name.to_string());
                    after
                }
                ("struct" | "enum" | "trait" | "type", [name, ..]) => {
                    self.types.insert(word(name));
                    after
                }
                ("use", [next, ..]) if word(next) != "<" => {
                    let end = after.iter().position(|it| word(it) == ";");
                    let (tree, after) = after.split_at(end.unwrap_or(0));
                    self.import(tree, &[], depth);
                    after
                }
                _ => self.scan_other(rest, depth),
            };
        }
    }

    fn scan_other<'t>(&mut self, tokens: &'t [TokenTree], depth: usize) -> &'t [TokenTree] {
        if let TokenTree::Group(group) = &tokens[0] {
            self.scan(group.stream(), depth);
        }
        let (mut path, mut rest) = (vec![word(&tokens[0])], &tokens[1..]);
        while let (TokenTree::Ident(_), [one, other, TokenTree::Ident(name), after @ ..]) =
            (&tokens[0], rest)
            && word(one) == ":"
            && word(other) == ":"
        {
            path.push(name.to_string());
            rest = after;
        }
        if path.len() > 1 {
            self.paths.push(from_file(path, depth));
        }
        rest
    }

    fn import(&mut self, tree: &[TokenTree], prefix: &[String], depth: usize) {
        let mut path = prefix.to_vec();
        let mut alias = None;
        for (index, token) in tree.iter().enumerate() {
            match (token, word(token).as_str()) {
                (TokenTree::Group(group), _) => {
                    let inner: Vec<TokenTree> = group.stream().into_iter().collect();
                    let branches = inner.split(|it| word(it) == ",");
                    for branch in branches.filter(|it| !it.is_empty()) {
                        self.import(branch, &path, depth);
                    }
                    return;
                }
                (_, "as") => {
                    alias = tree.get(index + 1).map(word);
                    break;
                }
                (_, ":" | "self") => {}
                (_, name) => path.push(name.to_owned()),
            }
        }
        let name = alias.or(path.last().cloned()).unwrap_or_default();
        let path = from_file(path, depth);
        if path != [name.as_str()] {
            self.aliases.insert(name, path.clone());
        }
        self.paths.push(path);
    }
}

/// `path`, written `depth` inline modules deep, as it would be written at the top of the file.
fn from_file(mut path: Segments, depth: usize) -> Segments {
    let supers = path.iter().take_while(|it| *it == "super").count();
    path.split_off(supers.min(depth))
}

/// The text of a name or punctuation mark, and otherwise nothing.
fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Ident(_) | TokenTree::Punct(_) => token.to_string(),
        TokenTree::Group(_) | TokenTree::Literal(_) => String::new(),
    }
}

fn is_for_tests(attribute: &TokenTree) -> bool {
    let text = attribute.to_string().replace(' ', "");
    text == "[cfg(test)]" || text.starts_with("[cfg(all(test,")
}

fn after_item(tokens: &[TokenTree]) -> &[TokenTree] {
    let ends_item = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        other => word(other) == ";",
    };
    let end = tokens.iter().position(ends_item);
    end.map_or(&[], |end| &tokens[end + 1..])
}
