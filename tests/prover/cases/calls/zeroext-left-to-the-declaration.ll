; expect: not proved
declare void @z(i8 zeroext)

define void @src(i8 %x) {
  call void @z(i8 zeroext %x)
  ret void
}

define void @tgt(i8 %x) {
  call void @z(i8 %x)
  ret void
}
