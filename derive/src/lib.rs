//! `#[derive(Data)]`. Rust wants a derive macro in a package of its own; `spellwright::play::Data` explains it.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Data, DeriveInput, Error, Fields, parse_macro_input, parse_quote};

/// Takes structs and enums whose fields are named, or that have one unnamed field or none.
#[proc_macro_derive(Data)]
pub fn derive_data(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(parse_macro_input!(input)).unwrap_or_else(Error::into_compile_error).into()
}

fn expand(mut input: DeriveInput) -> Result<TokenStream, Error> {
    let (write, read) = match &input.data {
        Data::Struct(item) => {
            let Shape { pattern, write, read } = Shape::of(&quote!(Self), &item.fields)?;
            (quote!(let #pattern = self; #write), read)
        }
        Data::Enum(item) => {
            let keys = joined(item.variants.iter().map(|variant| &variant.ident));
            let (mut writes, mut reads) = (Vec::new(), Vec::new());
            for (index, variant) in item.variants.iter().enumerate() {
                let (name, has_fields) = (&variant.ident, !variant.fields.is_empty());
                let Shape { pattern, write, read } = Shape::of(&quote!(Self::#name), &variant.fields)?;
                writes.push(quote!(#pattern => { to.open_variant(#keys, #index, #has_fields); #write }));
                reads.push(if index + 1 < item.variants.len() { quote!(#index => #read) } else { quote!(_ => #read) });
            }
            let read = quote!({ let value = match from.open_variant(#keys) { #(#reads),* }; from.close(); value });
            (quote!(match self { #(#writes)* } to.close();), read)
        }
        Data::Union(_) => return Err(Error::new_spanned(&input, "a union cannot be Data")),
    };
    // A parameter with bounds of its own, such as a system, is there for its associated types.
    for parameter in input.generics.type_params_mut().filter(|parameter| parameter.bounds.is_empty()) {
        parameter.bounds.push(parse_quote!(crate::play::Data));
    }
    let (name, (parameters, arguments, conditions)) = (&input.ident, input.generics.split_for_impl());
    Ok(quote! {
        #[automatically_derived]
        impl #parameters crate::play::Data for #name #arguments #conditions {
            fn write(&self, to: &mut dyn crate::play::data::Writer) { #write }
            fn read(from: &mut dyn crate::play::data::Reader) -> Self { #read }
        }
    })
}

fn joined<'a>(names: impl Iterator<Item = &'a syn::Ident>) -> String {
    names.map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// How to take a struct or variant apart, write its parts, and read it.
struct Shape {
    pattern: TokenStream,
    write: TokenStream,
    read: TokenStream,
}

impl Shape {
    fn of(path: &TokenStream, fields: &Fields) -> Result<Self, Error> {
        let data = quote!(crate::play::Data);
        Ok(match fields {
            Fields::Unit => Self { pattern: path.clone(), write: quote!(), read: path.clone() },
            Fields::Unnamed(_) if fields.len() == 1 => Self {
                pattern: quote!(#path(inner)),
                write: quote!(#data::write(inner, to);),
                read: quote!(#path(#data::read(from))),
            },
            Fields::Unnamed(_) => return Err(Error::new_spanned(fields, "name these fields, so that saves can")),
            Fields::Named(_) => {
                let names: Vec<_> = fields.iter().filter_map(|field| field.ident.as_ref()).collect();
                let bound: Vec<_> = names.iter().map(|name| format_ident!("its_{name}")).collect();
                let keys = joined(names.iter().copied());
                Self {
                    pattern: quote!(#path { #(#names: #bound),* }),
                    write: quote!(to.open_record(#keys); #(#data::write(#bound, to);)* to.close();),
                    read: quote!({
                        from.open_record(#keys);
                        let record = #path { #(#names: #data::read(from)),* };
                        from.close();
                        record
                    }),
                }
            }
        })
    }
}
