; expect: proved
; A noalias result is no argument's object.

declare ptr @getp()

define i8 @src(ptr %p) {
  %q = call noalias ptr @getp()
  store i8 1, ptr %q
  store i8 2, ptr %p
  %v = load i8, ptr %q
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %q = call noalias ptr @getp()
  store i8 1, ptr %q
  store i8 2, ptr %p
  %v = load i8, ptr %q
  ret i8 1
}
