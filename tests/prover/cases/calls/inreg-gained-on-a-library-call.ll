; expect: not proved
target triple = "x86_64-unknown-linux-gnu"
declare i32 @abs(i32)

define i32 @src(i32 %p) {
  %v = call i32 @abs(i32 %p)
  ret i32 %v
}

define i32 @tgt(i32 %p) {
  %v = call i32 @abs(i32 inreg %p)
  ret i32 %v
}
