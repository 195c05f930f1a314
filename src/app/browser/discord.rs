//! The app's one request to another host.

use js_sys::Reflect;
use leptos::prelude::window;
use spellwright::formats::discord::{Post, Reply};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AbortSignal, Headers, ReferrerPolicy, RequestInit, Response};

/// How long Discord has to answer, in milliseconds.
const PATIENCE: u32 = 15_000;

pub async fn send(post: Post) -> Reply {
    fetch(post).await.unwrap_or(Reply::Failed)
}

async fn fetch(Post { address, json }: Post) -> Result<Reply, JsValue> {
    let (request, headers) = (RequestInit::new(), Headers::new()?);
    headers.set("Content-Type", "application/json")?;
    request.set_method("POST");
    request.set_headers(&headers);
    request.set_body(&json.into());
    request.set_referrer_policy(ReferrerPolicy::NoReferrer);
    request.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE)));
    // The post goes on if the page closes. web-sys has no setter for this.
    Reflect::set(&request, &"keepalive".into(), &true.into())?;
    let response = window().fetch_with_str_and_init(&address, &request).await?;
    let response: Response = response.unchecked_into();
    let body = response.text()?.await.ok().and_then(|body| body.as_string()).unwrap_or_default();
    let header = |name: &str| response.headers().get(name).ok().flatten();
    Ok(Reply::read(response.status(), header, &body))
}
