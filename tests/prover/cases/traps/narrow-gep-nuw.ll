; expect: proved
; A narrow GEP index is sign-extended to the index width before nuw is judged, so writing that extension out changes nothing.
define ptr @src(ptr %base, i16 %step) {
  %at = getelementptr nuw i32, ptr %base, i16 %step
  ret ptr %at
}

define ptr @tgt(ptr %base, i16 %step) {
  %wide = sext i16 %step to i64
  %at = getelementptr nuw i32, ptr %base, i64 %wide
  ret ptr %at
}
