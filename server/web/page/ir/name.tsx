const longestName = 48;

/** A mangled name can fill several lines. Its ends tell it apart, and the whole is in the tooltip. */
export function Name({ text }: { text: string }) {
  if (text.length <= longestName) return <>{text}</>;
  return (
    <abbr title={text}>
      {text.slice(0, longestName / 3)}…{text.slice(-longestName / 2)}
    </abbr>
  );
}
