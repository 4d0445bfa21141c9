; expect: refuted
; needs: defined
; An acquire sees what other threads wrote.

@g = global i32 0

define i32 @src() {
  %a = load i32, ptr @g
  fence acquire
  %b = load i32, ptr @g
  ret i32 %b
}

define i32 @tgt() {
  %a = load i32, ptr @g
  fence acquire
  %b = load i32, ptr @g
  ret i32 %a
}
