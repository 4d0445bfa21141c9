; expect: refuted
declare i32 @pers(...)

define void @src(ptr %p) personality ptr @pers {
  %r = insertvalue {ptr, i32} zeroinitializer, ptr %p, 0
  resume {ptr, i32} %r
}

define void @tgt(ptr captures(none) %p) personality ptr @pers {
  %r = insertvalue {ptr, i32} zeroinitializer, ptr %p, 0
  resume {ptr, i32} %r
}
