//! Requests that carry files.
//!
//! serenity can number the files of an upload only inside its own builders, so the form is made here.

use reqwest::RequestBuilder;
use reqwest::header::CONTENT_LENGTH;
use reqwest::multipart::{Form, Part};
use serenity::http::Request;

use crate::frontend::discord::message::Attachment;

/// A request, with the upload that is its body if it has one.
pub struct Call<'a> {
    pub request: Request<'a>,
    pub upload: Option<Upload<'a>>,
}

impl<'a> From<Request<'a>> for Call<'a> {
    fn from(request: Request<'a>) -> Self {
        Self { request, upload: None }
    }
}

pub struct Upload<'a> {
    pub json: String,
    pub attachments: &'a [Attachment],
}

impl Upload<'_> {
    /// Makes this the body of a request that has none.
    pub fn attach_to(&self, builder: RequestBuilder) -> reqwest::Result<RequestBuilder> {
        let mut form = Form::new();
        for Attachment { id, filename, media_type, bytes, .. } in self.attachments {
            let part =
                Part::bytes(bytes.clone()).file_name(filename.clone()).mime_str(media_type)?;
            form = form.part(format!("files[{id}]"), part);
        }
        let (client, request) = builder.build_split();
        let mut request = request?;
        request.headers_mut().remove(CONTENT_LENGTH);
        let form = form.text("payload_json", self.json.clone());
        Ok(RequestBuilder::from_parts(client, request).multipart(form))
    }
}
