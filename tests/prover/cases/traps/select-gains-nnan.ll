; expect: refuted
; nnan turns a chosen NaN into poison.

define half @src(i1 noundef %c, half noundef %x, half noundef %y) {
  %r = select i1 %c, half %x, half %y
  ret half %r
}

define half @tgt(i1 noundef %c, half noundef %x, half noundef %y) {
  %r = select nnan i1 %c, half %x, half %y
  ret half %r
}
