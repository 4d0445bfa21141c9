; expect: not proved
; The caller may access any object through the source's pointer, and only @v through the target's.
@v = global i8 0

define ptr @src(i64 noundef %x) null_pointer_is_valid {
  %p = getelementptr i8, ptr null, i64 %x
  ret ptr %p
}

define ptr @tgt(i64 noundef %x) null_pointer_is_valid {
  %base = ptrtoint ptr @v to i64
  %offset = sub i64 %x, %base
  %p = getelementptr i8, ptr @v, i64 %offset
  ret ptr %p
}
