; expect: not refuted
@a = external global i8
@table = constant i32 trunc (i64 sub (i64 ptrtoint (ptr @a to i64), i64 ptrtoint (ptr @table to i64)) to i32)

define ptr @src() {
  %r = call ptr @llvm.load.relative.i32(ptr @table, i32 0)
  ret ptr %r
}

define ptr @tgt() {
  ret ptr @a
}
