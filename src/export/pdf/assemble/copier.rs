//! Copies objects from one PDF under new numbers, with all that they refer to.

use std::collections::HashMap;

use hayro_syntax::object::{Array, Dict, MaybeRef, ObjRef, Object};
use pdf_writer::{Name, Null, Obj, Ref, Str};
use rustc_hash::FxHashMap;

use super::source::Source;
use crate::hash::{Digest, digest};

/// The object numbers of the file that is being written.
pub struct Numbers {
    next: Ref,
    /// Fonts, images and colour spaces, by their content.
    resources: HashMap<Digest, Ref>,
}

impl Numbers {
    pub fn new() -> Self {
        Self {
            next: Ref::new(1),
            resources: HashMap::new(),
        }
    }

    pub fn take(&mut self) -> Ref {
        self.next.bump()
    }
}

pub struct Copier<'a> {
    pub source: &'a Source,
    pub numbers: &'a mut Numbers,
    /// Sets this source's ids of table heads and footnotes apart from those of the others.
    id_prefix: String,
    /// Is added to its keys in the tree of parents.
    first_key: i32,
    renumbered: FxHashMap<ObjRef, Ref>,
    /// Referred to, and not written yet.
    waiting: Vec<(ObjRef, Ref)>,
}

impl<'a> Copier<'a> {
    pub fn new(source: &'a Source, numbers: &'a mut Numbers, index: usize, first_key: i32) -> Self {
        Self {
            source,
            numbers,
            id_prefix: format!("{index}-"),
            first_key,
            renumbered: FxHashMap::default(),
            waiting: Vec::new(),
        }
    }

    /// `old` is not copied, and what refers to it refers to `new`.
    pub fn replace(&mut self, old: ObjRef, new: Ref) {
        self.renumbered.insert(old, new);
    }

    pub fn reference(&mut self, old: ObjRef) -> Ref {
        *self.renumbered.entry(old).or_insert_with(|| {
            let new = self.numbers.take();
            self.waiting.push((old, new));
            new
        })
    }

    /// One that an earlier source has too, such as the logo on every sheet, is not copied again.
    pub fn resource(&mut self, old: ObjRef) -> Ref {
        if let Some(&new) = self.renumbered.get(&old) {
            return new;
        }
        let content = content_digest(self.source, &MaybeRef::Ref(old));
        if let Some(&new) = self.numbers.resources.get(&content) {
            self.replace(old, new);
        }
        let new = self.reference(old);
        self.numbers.resources.insert(content, new);
        new
    }

    pub fn next_waiting(&mut self) -> Option<(ObjRef, Ref)> {
        self.waiting.pop()
    }

    pub fn id(&self, old: &[u8]) -> Vec<u8> {
        [self.id_prefix.as_bytes(), old].concat()
    }

    /// Copies all entries but those in `except`.
    pub fn entries(&mut self, from: &Dict, to: &mut pdf_writer::Dict, except: &[&str]) {
        for (key, value) in from.entries() {
            if except.iter().any(|it| it.as_bytes() == &*key) {
                continue;
            }
            let out = to.insert(Name(&key));
            match (&*key, &value) {
                (b"StructParent" | b"StructParents", MaybeRef::NotRef(Object::Number(key))) => {
                    out.primitive(self.first_key + key.as_i64() as i32);
                }
                (b"ID", MaybeRef::NotRef(Object::String(id))) => out.primitive(Str(&self.id(id))),
                (b"Headers", MaybeRef::NotRef(Object::Array(ids))) => self.ids(ids, out),
                _ => self.value(&value, out),
            }
        }
    }

    pub fn value(&mut self, value: &MaybeRef<Object>, out: Obj) {
        match value {
            MaybeRef::Ref(old) => out.primitive(self.reference(*old)),
            MaybeRef::NotRef(object) => self.object(object, out),
        }
    }

    pub fn object(&mut self, object: &Object, out: Obj) {
        match object {
            Object::Boolean(truth) => out.primitive(*truth),
            Object::Number(number) if number.as_f64().fract() == 0.0 => {
                out.primitive(number.as_i64() as i32);
            }
            Object::Number(number) => out.primitive(number.as_f32()),
            Object::String(text) => out.primitive(Str(text)),
            Object::Name(name) => out.primitive(Name(name)),
            Object::Dict(dict) => self.entries(dict, &mut out.dict(), &[]),
            Object::Array(items) => {
                let mut array = out.array();
                for item in items.raw_iter() {
                    self.value(&item, array.push());
                }
            }
            // A stream is never within another object.
            Object::Null(_) | Object::Stream(_) => out.primitive(Null),
        }
    }

    fn ids(&self, ids: &Array, out: Obj) {
        let mut array = out.array();
        for id in ids.iter::<Object>().filter_map(Object::into_string) {
            array.item(Str(&self.id(&id)));
        }
    }
}

/// Follows references, which among resources never lead in a circle.
fn content_digest(source: &Source, value: &MaybeRef<Object>) -> Digest {
    let of_dict = |dict: &Dict| {
        let entries = dict.entries();
        digest(&Vec::from_iter(
            entries.map(|(key, it)| (key, content_digest(source, &it))),
        ))
    };
    match value {
        MaybeRef::Ref(reference) => match source.object(*reference) {
            Some(object) => content_digest(source, &MaybeRef::NotRef(object)),
            None => 0,
        },
        MaybeRef::NotRef(object) => match object {
            Object::Null(_) => 0,
            Object::Boolean(truth) => digest(truth),
            Object::Number(number) => digest(&number.as_f64().to_bits()),
            Object::String(text) => digest(&("string", text.as_bytes())),
            Object::Name(name) => digest(&("name", name)),
            Object::Dict(dict) => of_dict(dict),
            Object::Array(items) => {
                let items = items.raw_iter().map(|it| content_digest(source, &it));
                digest(&("array", Vec::from_iter(items)))
            }
            Object::Stream(stream) => digest(&(of_dict(stream.dict()), stream.raw_data())),
        },
    }
}
