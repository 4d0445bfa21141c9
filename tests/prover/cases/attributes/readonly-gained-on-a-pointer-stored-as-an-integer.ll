; expect: not proved
define void @src(ptr %p) {
  %a = alloca ptr
  %i = ptrtoint ptr %p to i64
  store i64 %i, ptr %a
  %r = load ptr, ptr %a
  store i8 0, ptr %r
  ret void
}

define void @tgt(ptr readonly %p) {
  %a = alloca ptr
  %i = ptrtoint ptr %p to i64
  store i64 %i, ptr %a
  %r = load ptr, ptr %a
  store i8 0, ptr %r
  ret void
}
