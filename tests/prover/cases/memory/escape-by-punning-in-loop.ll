; expect: not proved
; A later iteration reads the stored pointer as an integer.

@gp = global ptr null
declare void @f()

define void @src(i8 noundef %n) {
entry:
  %a = alloca i8
  %s = alloca ptr
  store ptr null, ptr %s
  br label %l
l:
  %k = phi i8 [0, %entry], [%k1, %l]
  %i = load i64, ptr %s
  store i64 %i, ptr @gp
  store ptr %a, ptr %s
  %k1 = add i8 %k, 1
  %c = icmp ult i8 %k1, %n
  br i1 %c, label %l, label %e
e:
  store i8 1, ptr %a
  call void @f()
  ret void
}

define void @tgt(i8 noundef %n) {
entry:
  %a = alloca i8
  %s = alloca ptr
  store ptr null, ptr %s
  br label %l
l:
  %k = phi i8 [0, %entry], [%k1, %l]
  %i = load i64, ptr %s
  store i64 %i, ptr @gp
  store ptr %a, ptr %s
  %k1 = add i8 %k, 1
  %c = icmp ult i8 %k1, %n
  br i1 %c, label %l, label %e
e:
  store i8 2, ptr %a
  call void @f()
  ret void
}
