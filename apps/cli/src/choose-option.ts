import { InvalidArgumentError, Option } from "commander";

export type Choices = { key: string; option: string }[];

/** `--choose KEY=OPTION`, any number of times. A key can hold `=` and an option cannot. */
export function chooseOption(): Option {
  return new Option("--choose <KEY=OPTION>", "answer one review question; can be repeated").argParser(
    (text: string, earlier: Choices = []): Choices => {
      const split = text.lastIndexOf("=");
      if (split < 1) throw new InvalidArgumentError("Give a question's key, an equals sign and an option.");
      return [...earlier, { key: text.slice(0, split), option: text.slice(split + 1) }];
    },
  );
}
