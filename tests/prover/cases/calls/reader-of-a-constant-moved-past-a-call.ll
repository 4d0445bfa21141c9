; expect: not refuted
@table = constant i8 1
declare i8 @peek(ptr) memory(argmem: read) nounwind willreturn
declare void @g() nounwind willreturn

define i8 @src() {
  %r = call i8 @peek(ptr @table)
  call void @g()
  ret i8 %r
}

define i8 @tgt() {
  call void @g()
  %r = call i8 @peek(ptr @table)
  ret i8 %r
}
