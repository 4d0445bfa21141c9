; expect: not proved
; The caller may access any object through the source's pointer, and only @v through the target's.
@v = global i8 0

define void @src(i64 noundef %x, ptr %out) null_pointer_is_valid {
  %p = getelementptr i8, ptr null, i64 %x
  store ptr %p, ptr %out
  ret void
}

define void @tgt(i64 noundef %x, ptr %out) null_pointer_is_valid {
  %base = ptrtoint ptr @v to i64
  %offset = sub i64 %x, %base
  %p = getelementptr i8, ptr @v, i64 %offset
  store ptr %p, ptr %out
  ret void
}
