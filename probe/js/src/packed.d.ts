// The modules that pack.js makes from the library and from the tables in data/.
declare module '*.wasm.js' {
  const base64: string;
  export default base64;
}

declare module '#tables' {
  const tables: Record<string, () => URL | Promise<{ default: string }>>;
  export default tables;
}
