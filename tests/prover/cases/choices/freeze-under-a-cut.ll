; expect: refuted
; The choice of %f must not be made from a value that is cut, and depends on it.
define i8 @src(i8 noundef %x) {
  %f = freeze i8 poison
  %v0 = xor i8 %f, %x
  %v1 = xor i8 %v0, %x
  %v2 = xor i8 %v1, %x
  %v3 = xor i8 %v2, %x
  %v4 = xor i8 %v3, %x
  %v5 = xor i8 %v4, %x
  %v6 = xor i8 %v5, %x
  %v7 = xor i8 %v6, %x
  %v8 = xor i8 %v7, %x
  %v9 = xor i8 %v8, %x
  %v10 = xor i8 %v9, %x
  %v11 = xor i8 %v10, %x
  %v12 = xor i8 %v11, %x
  %v13 = xor i8 %v12, %x
  %v14 = xor i8 %v13, %x
  %v15 = xor i8 %v14, %x
  %v16 = xor i8 %v15, %x
  %v17 = xor i8 %v16, %x
  %v18 = xor i8 %v17, %x
  %v19 = xor i8 %v18, %x
  %v20 = xor i8 %v19, %x
  %v21 = xor i8 %v20, %x
  %v22 = xor i8 %v21, %x
  %v23 = xor i8 %v22, %x
  %v24 = xor i8 %v23, %x
  %v25 = xor i8 %v24, %x
  %v26 = xor i8 %v25, %x
  %v27 = xor i8 %v26, %x
  %v28 = xor i8 %v27, %x
  %v29 = xor i8 %v28, %x
  %v30 = xor i8 %v29, %x
  %v31 = xor i8 %v30, %x
  %v32 = xor i8 %v31, %x
  %v33 = xor i8 %v32, %x
  %v34 = xor i8 %v33, %x
  %v35 = xor i8 %v34, %x
  %v36 = xor i8 %v35, %x
  %v37 = xor i8 %v36, %x
  %v38 = xor i8 %v37, %x
  %v39 = xor i8 %v38, %x
  %v40 = xor i8 %v39, %x
  %v41 = xor i8 %v40, %x
  %v42 = xor i8 %v41, %x
  %v43 = xor i8 %v42, %x
  %v44 = xor i8 %v43, %x
  %v45 = xor i8 %v44, %x
  %v46 = xor i8 %v45, %x
  %v47 = xor i8 %v46, %x
  %v48 = xor i8 %v47, %x
  %v49 = xor i8 %v48, %x
  %v50 = xor i8 %v49, %x
  %v51 = xor i8 %v50, %x
  %v52 = xor i8 %v51, %x
  %v53 = xor i8 %v52, %x
  %v54 = xor i8 %v53, %x
  %v55 = xor i8 %v54, %x
  %v56 = xor i8 %v55, %x
  %v57 = xor i8 %v56, %x
  %v58 = xor i8 %v57, %x
  %v59 = xor i8 %v58, %x
  %v60 = xor i8 %v59, %x
  %v61 = xor i8 %v60, %x
  %r = sub i8 %f, %v61
  ret i8 %r
}
define i8 @tgt(i8 noundef %x) {
  ret i8 1
}
