; expect: not proved
define void @src(ptr %p) {
  %a = alloca ptr
  %b = alloca ptr
  store ptr %p, ptr %a
  %i = load i64, ptr %a
  store i64 %i, ptr %b
  %r = load ptr, ptr %b
  store i8 0, ptr %r
  ret void
}

define void @tgt(ptr readonly %p) {
  %a = alloca ptr
  %b = alloca ptr
  store ptr %p, ptr %a
  %i = load i64, ptr %a
  store i64 %i, ptr %b
  %r = load ptr, ptr %b
  store i8 0, ptr %r
  ret void
}
