; expect: proved
; The alignment of a pointer is known through a bitcast and raises that of the load.

define i32 @src(ptr noundef align 16 %p) {
  %q = bitcast ptr %p to ptr
  %r = load i32, ptr %q, align 1
  ret i32 %r
}

define i32 @tgt(ptr noundef align 16 %p) {
  %r = load i32, ptr %p, align 16
  ret i32 %r
}
