; expect: proved
define void @src(ptr sret(i32) %p) {
  store i32 1, ptr %p, align 1
  ret void
}

define void @tgt(ptr sret(i32) %p) {
  store i32 1, ptr %p, align 4
  ret void
}
