//! Reads a library's modules: what each defines, what it imports, and every path that it names.
//!
//! Scopes inside a module are not kept apart, so a `use` in one function counts for the whole
//! module.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, Meta, Token, UseTree, Visibility};

/// The segments of a path. A glob ends in `*`, a macro's name in `!`, and a leading `::` is an
/// empty segment.
pub type Path = Vec<String>;

/// The text of a file, by its name below `src`.
type Files<'a> = &'a dyn Fn(&str) -> Option<String>;

pub struct Library {
    /// By their paths, which start with `crate`.
    pub modules: BTreeMap<Path, Module>,
}

#[derive(Default)]
pub struct Module {
    pub file: String,
    pub is_test: bool,
    /// Whether it is declared with a `cfg` on the target.
    pub is_host: bool,
    /// The names that it defines, apart from modules.
    pub items: BTreeSet<String>,
    /// Each name that a `use` brings in, or `*`, with the path as written.
    pub imports: Vec<(String, Path)>,
    pub mentions: Vec<Mention>,
}

/// A path as it is written.
pub struct Mention {
    pub path: Path,
    pub place: Place,
    pub is_test: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Import,
    ReExport,
    Code,
}

impl Library {
    pub fn parse(files: Files) -> Self {
        let mut parser = Parser {
            files,
            modules: BTreeMap::new(),
            current: vec!["crate".into()],
            in_test: false,
        };
        parser.read_file(&["lib.rs".into()]);
        Self {
            modules: parser.modules,
        }
    }
}

struct Parser<'a> {
    files: Files<'a>,
    modules: BTreeMap<Path, Module>,
    current: Path,
    /// Set by an attribute, which syn visits before the rest of its node, and restored at the
    /// node's end.
    in_test: bool,
}

impl Parser<'_> {
    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.current.clone()).or_default()
    }

    /// Reads the current module from the first of these files that exists.
    fn read_file(&mut self, names: &[String]) {
        let (name, text) = names
            .iter()
            .find_map(|name| Some((name, (self.files)(name)?)))
            .unwrap_or_else(|| panic!("there is no file {}", names.join(" or ")));
        self.module().file = name.clone();
        self.visit_file(&syn::parse_file(&text).unwrap_or_else(|error| panic!("{name}: {error}")));
    }

    /// Visits a node that may be marked as test code.
    fn node(&mut self, visit: impl FnOnce(&mut Self)) {
        let outer = self.in_test;
        visit(self);
        self.in_test = outer;
    }

    fn mention(&mut self, path: Path, place: Place) {
        let is_test = self.in_test;
        self.module().mentions.push(Mention {
            path,
            place,
            is_test,
        });
    }

    fn import(&mut self, name: String, path: Path, place: Place) {
        self.module().imports.push((name, path.clone()));
        self.mention(path, place);
    }

    fn use_tree(&mut self, mut path: Path, tree: &UseTree, place: Place) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.use_tree(path, &step.tree, place);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.use_tree(path.clone(), tree, place);
                }
                return;
            }
            UseTree::Name(name) => (name.ident.to_string(), None),
            UseTree::Rename(name) => (name.ident.to_string(), Some(name.rename.to_string())),
            UseTree::Glob(_) => ("*".into(), None),
        };
        if last != "self" || path.is_empty() {
            path.push(last);
        }
        let name = alias.unwrap_or_else(|| path.last().unwrap().clone());
        self.import(name, path, place);
    }

    /// Finds paths in the input of a macro or an attribute, which need not be Rust.
    fn scan(&mut self, tokens: TokenStream) {
        let tokens: Vec<_> = tokens.into_iter().collect();
        let mut rest = &tokens[..];
        while !rest.is_empty() {
            let taken = match rest {
                [TokenTree::Group(group), ..] => {
                    self.scan(group.stream());
                    1
                }
                [TokenTree::Ident(word), ..] if word == "use" => self.scan_use(rest),
                [TokenTree::Ident(_), ..] => self.scan_path(rest),
                // What follows one dot is a field or a method, but a range may end in a path.
                _ if starts_with(rest, "..") => 2,
                [_, TokenTree::Ident(_), ..] if starts_with(rest, ".") => 2,
                _ => 1,
            };
            rest = &rest[taken..];
        }
    }

    /// Reads the `use` that the tokens start with, if they do, and returns how many to skip.
    fn scan_use(&mut self, tokens: &[TokenTree]) -> usize {
        let end = (0..tokens.len()).find(|&index| starts_with(&tokens[index..], ";"));
        let length = end.map_or(0, |index| index + 1);
        match syn::parse2(tokens[..length].iter().cloned().collect()) {
            Ok(item) => {
                self.visit_item_use(&item);
                length
            }
            Err(_) => 1,
        }
    }

    /// Reads the path that the tokens start with, and returns how many to skip.
    fn scan_path(&mut self, tokens: &[TokenTree]) -> usize {
        let mut path = vec![tokens[0].to_string()];
        let mut rest = &tokens[1..];
        while starts_with(rest, "::")
            && let Some(TokenTree::Ident(segment)) = rest.get(2)
        {
            path.push(segment.to_string());
            rest = &rest[3..];
        }
        if starts_with(rest, "!") && !starts_with(rest, "!=") {
            path.last_mut().unwrap().push('!');
        }
        self.mention(path, Place::Code);
        tokens.len() - rest.len()
    }
}

impl Visit<'_> for Parser<'_> {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        self.in_test |= attribute.path().is_ident("test")
            || condition(attribute).is_some_and(|condition| needs_test(&condition));
        visit::visit_attribute(self, attribute);
    }

    fn visit_item(&mut self, item: &Item) {
        if let Some(name) = defined_name(item) {
            self.module().items.insert(name.to_string());
        }
        self.node(|parser| visit::visit_item(parser, item));
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        self.node(|parser| visit::visit_impl_item(parser, item));
    }

    fn visit_trait_item(&mut self, item: &syn::TraitItem) {
        self.node(|parser| visit::visit_trait_item(parser, item));
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.node(|parser| visit::visit_field(parser, field));
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        self.node(|parser| visit::visit_field_value(parser, field));
    }

    fn visit_variant(&mut self, variant: &syn::Variant) {
        self.node(|parser| visit::visit_variant(parser, variant));
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.node(|parser| visit::visit_arm(parser, arm));
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        self.node(|parser| visit::visit_stmt(parser, statement));
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        let outer_file = self.module().file.clone();
        self.current.push(item.ident.to_string());
        for attribute in &item.attrs {
            self.visit_attribute(attribute);
        }
        self.module().is_test = self.in_test;
        self.module().is_host = item
            .attrs
            .iter()
            .filter_map(condition)
            .any(|condition| names_target(&condition));
        if let Some((_, items)) = &item.content {
            self.module().file = outer_file;
            for item in items {
                self.visit_item(item);
            }
        } else {
            let stem = self.current[1..].join("/");
            self.read_file(&[format!("{stem}.rs"), format!("{stem}/mod.rs")]);
        }
        self.current.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        for attribute in &item.attrs {
            self.visit_attribute(attribute);
        }
        let place = match item.vis {
            Visibility::Inherited => Place::Import,
            _ => Place::ReExport,
        };
        self.use_tree(path_start(item.leading_colon), &item.tree, place);
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        visit::visit_item_extern_crate(self, item);
        let name = item.rename.as_ref().map_or(&item.ident, |(_, name)| name);
        let path = vec![String::new(), item.ident.to_string()];
        self.import(name.to_string(), path, Place::Import);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(segments(path), Place::Code);
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let mut path = segments(&call.path);
        path.last_mut().unwrap().push('!');
        self.mention(path, Place::Code);
        self.scan(call.tokens.clone());
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.visit_path(&list.path);
        self.scan(list.tokens.clone());
    }

    /// The path in `pub(in crate::a)` imports nothing.
    fn visit_vis_restricted(&mut self, _: &syn::VisRestricted) {}
}

fn path_start(leading_colon: Option<Token![::]>) -> Path {
    match leading_colon {
        Some(_) => vec![String::new()],
        None => Vec::new(),
    }
}

fn segments(path: &syn::Path) -> Path {
    let mut all = path_start(path.leading_colon);
    all.extend(path.segments.iter().map(|part| part.ident.to_string()));
    all
}

fn starts_with(tokens: &[TokenTree], punctuation: &str) -> bool {
    punctuation.chars().enumerate().all(|(index, wanted)| {
        matches!(tokens.get(index), Some(TokenTree::Punct(found)) if found.as_char() == wanted)
    })
}

fn defined_name(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        Item::Union(item) => Some(&item.ident),
        _ => None,
    }
}

/// What a `cfg` attribute asks for.
fn condition(attribute: &Attribute) -> Option<Meta> {
    if attribute.path().is_ident("cfg") {
        attribute.parse_args().ok()
    } else {
        None
    }
}

/// The conditions inside `all`, `any` or `not`.
fn operands(condition: &Meta) -> Vec<Meta> {
    let Meta::List(list) = condition else {
        return Vec::new();
    };
    let operands = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
    operands.unwrap().into_iter().collect()
}

fn needs_test(condition: &Meta) -> bool {
    condition.path().is_ident("test")
        || condition.path().is_ident("all") && operands(condition).iter().any(needs_test)
}

fn names_target(condition: &Meta) -> bool {
    segments(condition.path())[0].starts_with("target_")
        || operands(condition).iter().any(names_target)
}
