/** Takes one of a sentence's features, by its group and name. Training passes one that records it. */
export type Note = (group: string, name: string, amount?: number) => void;
