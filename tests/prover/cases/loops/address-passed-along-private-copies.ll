; expect: not proved
; After four iterations, %D holds the address of %a.
declare void @h()
@w = global i64 0

define i8 @src(i32 %x) {
  %A = alloca ptr
  %B = alloca ptr
  %C = alloca ptr
  %D = alloca ptr
  %a = alloca i8
  store i8 1, ptr %a
  br label %l
l:
  %li = phi i32 [0, %0], [%ln, %lb]
  call void @llvm.memcpy.p0.p0.i64(ptr %D, ptr %C, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %C, ptr %B, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %B, ptr %A, i64 8, i1 false)
  store ptr %a, ptr %A
  br label %lb
lb:
  %ln = add i32 %li, 1
  %lk = icmp eq i32 %ln, %x
  br i1 %lk, label %le, label %l
le:
  %n = load i64, ptr %D
  store i64 %n, ptr @w
  call void @h()
  %r = load i8, ptr %a
  ret i8 %r
}

define i8 @tgt(i32 %x) {
  %A = alloca ptr
  %B = alloca ptr
  %C = alloca ptr
  %D = alloca ptr
  %a = alloca i8
  store i8 1, ptr %a
  br label %l
l:
  %li = phi i32 [0, %0], [%ln, %lb]
  call void @llvm.memcpy.p0.p0.i64(ptr %D, ptr %C, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %C, ptr %B, i64 8, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %B, ptr %A, i64 8, i1 false)
  store ptr %a, ptr %A
  br label %lb
lb:
  %ln = add i32 %li, 1
  %lk = icmp eq i32 %ln, %x
  br i1 %lk, label %le, label %l
le:
  %n = load i64, ptr %D
  store i64 %n, ptr @w
  call void @h()
  ret i8 1
}
