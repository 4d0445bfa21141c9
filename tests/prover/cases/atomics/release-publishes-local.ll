; expect: not proved
; A release store of a pointer publishes its object.

@g = global i32 0
@gp = global ptr null

define void @src() {
  %a = alloca i8
  store i8 1, ptr %a
  store atomic ptr %a, ptr @gp release, align 8
  %v = load atomic i32, ptr @g monotonic, align 4
  ret void
}

define void @tgt() {
  %a = alloca i8
  store i8 2, ptr %a
  store atomic ptr %a, ptr @gp release, align 8
  %v = load atomic i32, ptr @g monotonic, align 4
  ret void
}
