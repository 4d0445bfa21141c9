; The alignment of a pointer is known through a bitcast and raises that of the load.
define i32 @known_align(ptr noundef align 16 %p) {
  %q = bitcast ptr %p to ptr
  %r = load i32, ptr %q, align 1
  ret i32 %r
}
