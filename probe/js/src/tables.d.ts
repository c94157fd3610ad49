// The modules that pack_tables.js makes from the tables in data/.
declare module '*.cdtb.js' {
  const base64: string;
  export default base64;
}
