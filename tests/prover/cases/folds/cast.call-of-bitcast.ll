; expect: proved
; A call through a bitcast of a function is a direct call.

declare i32 @fetch(i32)

define i32 @src(i32 %x) {
  %f = bitcast ptr @fetch to ptr
  %r = call i32 %f(i32 %x)
  ret i32 %r
}

define i32 @tgt(i32 %x) {
  %r = call i32 @fetch(i32 %x)
  ret i32 %r
}
