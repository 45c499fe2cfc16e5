// `go mod tidy` adds the requirements.
module example.com/shop

go 1.24
