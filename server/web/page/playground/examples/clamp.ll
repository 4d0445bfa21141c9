define i32 @clamp(i32 noundef %x) {
entry:
  %slot = alloca i32
  store i32 %x, ptr %slot
  %negative = icmp slt i32 %x, 0
  br i1 %negative, label %zero, label %done
zero:
  store i32 0, ptr %slot
  br label %done
done:
  %v = load i32, ptr %slot
  %r = mul i32 %v, 4
  ret i32 %r
}
