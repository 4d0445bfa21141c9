; expect: refuted
define void @src(ptr noundef readonly %q, i1 %c) {
  %a = alloca ptr, align 8
  %x = ptrtoaddr ptr %q to i64
  store i64 %x, ptr %a, align 4
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %p = load ptr, ptr %a, align 8
  store i8 0, ptr %p
  ret void
}

define void @tgt(ptr noundef readonly %q, i1 %c) {
  %a = alloca ptr, align 8
  store ptr %q, ptr %a, align 8
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %p = load ptr, ptr %a, align 8
  store i8 0, ptr %p
  ret void
}
