//! Version 1's layout, which tells the fields that it had from those added since.

use serde_json::Value;
use serde_reflection::{ContainerFormat, Format, Named, Registry, VariantFormat};
use spellwright::formats::layout::LAYOUTS;

pub struct Layout(Registry);

impl Layout {
    pub fn of(slug: &str) -> Self {
        let mut systems: Value = serde_json::from_str(LAYOUTS[0]).unwrap();
        Self(serde_json::from_value(systems[slug].take()).unwrap())
    }

    /// A `value` of the type called `name`, with only the fields that version 1 had.
    pub fn fields_of(&self, name: &str, mut value: Value) -> Value {
        self.trim(&mut value, &Format::TypeName(name.into()));
        value
    }

    fn trim(&self, value: &mut Value, format: &Format) {
        match (format, value) {
            (Format::TypeName(name), value) => match self.0.get(name) {
                Some(ContainerFormat::Struct(fields)) => self.trim_struct(value, fields),
                Some(ContainerFormat::NewTypeStruct(inner)) => self.trim(value, inner),
                Some(ContainerFormat::Enum(variants)) => {
                    for variant in variants.values() {
                        self.trim_variant(value, variant);
                    }
                }
                _ => {}
            },
            (Format::Option(inner), value) => self.trim(value, inner),
            (Format::Seq(item), Value::Array(items)) => {
                for value in items {
                    self.trim(value, item);
                }
            }
            _ => {}
        }
    }

    fn trim_variant(&self, value: &mut Value, variant: &Named<VariantFormat>) {
        match (&variant.value, value.get_mut(&variant.name)) {
            (VariantFormat::Struct(fields), Some(value)) => self.trim_struct(value, fields),
            (VariantFormat::NewType(inner), Some(value)) => self.trim(value, inner),
            _ => {}
        }
    }

    fn trim_struct(&self, value: &mut Value, fields: &[Named<Format>]) {
        let Value::Object(values) = value else { return };
        values.retain(|name, value| {
            let field = fields.iter().find(|field| field.name == *name);
            field.map(|field| self.trim(value, &field.value)).is_some()
        });
    }
}
