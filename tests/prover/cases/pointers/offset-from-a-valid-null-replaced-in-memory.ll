; expect: refuted
@v = global i8 0

define i8 @src(i64 noundef %x, i1 %c) #0 {
  %a = alloca ptr, align 8
  %g = getelementptr i8, ptr null, i64 %x
  store ptr %g, ptr %a, align 8
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %p = load ptr, ptr %a, align 8
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(i64 noundef %x, i1 %c) #0 {
  %a = alloca ptr, align 8
  %d = ptrtoint ptr @v to i64
  %o = sub i64 %x, %d
  %g = getelementptr i8, ptr @v, i64 %o
  store ptr %g, ptr %a, align 8
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %p = load ptr, ptr %a, align 8
  %v = load i8, ptr %p
  ret i8 %v
}

attributes #0 = { null_pointer_is_valid }
