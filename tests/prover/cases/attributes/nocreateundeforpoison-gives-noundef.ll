; expect: proved
define i8 @src(i8 noundef %x) nocreateundeforpoison {
  %r = add nsw i8 %x, 1
  ret i8 %r
}

define noundef i8 @tgt(i8 noundef %x) nocreateundeforpoison {
  %r = add nsw i8 %x, 1
  ret i8 %r
}
