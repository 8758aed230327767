/** Small letters for capitals, and hiragana for katakana. */
export function smallLetters(text: string): string {
  return text.toLowerCase().replace(/[ァ-ン]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

/** A text in small letters without accents, to sort and to search by. */
export function plainLetters(text: string): string {
  return smallLetters(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
}
