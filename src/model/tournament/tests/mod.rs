mod arena;
mod rounds;
