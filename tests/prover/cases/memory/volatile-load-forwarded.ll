; expect: not refuted
; A plain load may reuse what a volatile load of the same place gave.

define i8 @src(ptr %p) {
  %first = load volatile i8, ptr %p
  %second = load i8, ptr %p
  ret i8 %second
}

define i8 @tgt(ptr %p) {
  %first = load volatile i8, ptr %p
  ret i8 %first
}
