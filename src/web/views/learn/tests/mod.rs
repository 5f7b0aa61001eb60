mod links;
mod page;
mod runs;
