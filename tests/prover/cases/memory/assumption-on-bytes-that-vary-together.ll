; expect: refuted
@v = global i8 0

define i8 @src(ptr %p) {
  %u = select i1 undef, i16 0, i16 -1
  store i16 %u, ptr %p, align 2
  store i8 0, ptr @v, align 1
  %x = load i16, ptr %p, align 2
  %k = icmp ne i16 %x, 255
  call void @llvm.assume(i1 %k)
  ret i8 0
}

define i8 @tgt(ptr %p) {
  %u = select i1 undef, i16 0, i16 -1
  store i16 %u, ptr %p, align 2
  store i8 0, ptr @v, align 1
  %x = load i16, ptr %p, align 2
  %a = and i16 %x, 255
  %b = and i16 %x, -256
  %o = or i16 %a, %b
  %k = icmp eq i16 %o, 255
  %r = zext i1 %k to i8
  ret i8 %r
}

declare void @llvm.assume(i1 noundef) #0

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
