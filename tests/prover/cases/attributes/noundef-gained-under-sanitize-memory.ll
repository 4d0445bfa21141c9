; expect: unsupported
define i8 @src(i8 %x) sanitize_memory {
  ret i8 1
}

define noundef i8 @tgt(i8 %x) sanitize_memory {
  ret i8 1
}
