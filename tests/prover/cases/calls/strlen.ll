; expect: proved
; strlen of a constant string is its length.

@text = constant [3 x i8] c"ab\00"
declare i64 @strlen(ptr)

define i64 @src() {
  %n = call i64 @strlen(ptr @text)
  ret i64 %n
}

define i64 @tgt() {
  ret i64 2
}
