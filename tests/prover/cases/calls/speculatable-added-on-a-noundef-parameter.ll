; expect: refuted
declare i8 @s(i8 noundef) speculatable memory(none) nounwind willreturn

define void @src(i8 %x) {
  ret void
}

define void @tgt(i8 %x) {
  %r = call i8 @s(i8 %x)
  ret void
}
