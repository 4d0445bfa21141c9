; expect: not proved
; An alias is its aliasee.

@al = alias i32, ptr @g
@g = global i32 0

define i32 @src() {
  store i32 1, ptr @g
  store i32 2, ptr @al
  %v = load i32, ptr @g
  ret i32 %v
}

define i32 @tgt() {
  store i32 1, ptr @g
  store i32 2, ptr @al
  %v = load i32, ptr @g
  ret i32 1
}
