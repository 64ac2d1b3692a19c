// The bundler turns these imports into the file's URL, relative to the app's base.

declare module "*.css" {
  const url: string;
  export default url;
}

declare module "*.svg" {
  const url: string;
  export default url;
}
