; expect: proved
declare i8 @s(ptr) speculatable memory(read) nounwind willreturn

define void @src(ptr %x) {
  ret void
}

define void @tgt(ptr %x) {
  %r = call i8 @s(ptr %x)
  ret void
}
