; expect: not proved
declare i8 @ro(ptr) memory(read) nounwind willreturn

define i8 @src(i32 noundef %n, i32 noundef %m) {
  %a = alloca i8, i32 %n
  %r = call i8 @ro(ptr %a)
  ret i8 %r
}

define i8 @tgt(i32 noundef %n, i32 noundef %m) {
  %a = alloca i8, i32 %m
  %r = call i8 @ro(ptr %a)
  ret i8 %r
}
