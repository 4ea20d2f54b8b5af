declare module "opencc-js/dict/TSCharacters" {
  /** "Traditional Simplified" pairs, separated by "|". */
  const pairs: string;
  export default pairs;
}
